#!/usr/bin/env python3
"""Runs a command with UMBER_DXC set, on a machine that has no native DXC.

    .ci/dxc.py COMMAND [ARGUMENT...]

It borrows the DXC that the conformance runner keeps under Wine. That takes far longer to start than
to compile a shader, so one stays running, and UMBER_DXC names a client that hands it each request.
"""

import json
import socket
import sys
from pathlib import Path

RUNNER = Path(__file__).resolve().parents[2] / "shared" / "conformance"


def ask(address: str, arguments: list[str]) -> int:
    """Stands for `dxc FLAG... -Fo OBJECT SOURCE`."""
    with socket.socket(socket.AF_UNIX) as connection:
        connection.connect(address)
        connection.sendall(json.dumps(arguments).encode() + b"\n")
        complaint = connection.makefile().readline()
    sys.stderr.write(json.loads(complaint))
    return 1 if json.loads(complaint) else 0


def serve(command: list[str]) -> int:
    # Only the server needs these, and a client starts for each shader.
    import importlib
    import os
    import shlex
    import socketserver
    import subprocess
    import tempfile
    import threading

    sys.dont_write_bytecode = True
    sys.path.insert(0, str(RUNNER))
    hlsl = importlib.import_module("hlsl")
    hlsl.Target.install()

    class Handler(socketserver.StreamRequestHandler):
        def handle(self) -> None:
            *flags, _, output, source = json.loads(self.rfile.readline())
            complaint = ""
            try:
                Path(output).write_bytes(dxc.compile(Path(source).read_text(), flags))
            except hlsl.DxcError as error:
                complaint = f"{error}\n"
            self.wfile.write(json.dumps(complaint).encode() + b"\n")

    with tempfile.TemporaryDirectory() as folder:
        dxc = hlsl.Dxc(Path(folder, "log"))
        address = str(Path(folder, "socket"))
        client = [sys.executable, "-IS", str(Path(__file__).resolve()), "--ask", address]
        with socketserver.UnixStreamServer(address, Handler) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            status = subprocess.call(command, env={**os.environ, "UMBER_DXC": shlex.join(client)})
            server.shutdown()
    return status


def main() -> int:
    match sys.argv[1:]:
        case []:
            sys.exit(__doc__)
        case ["--ask", address, *arguments]:
            return ask(address, arguments)
    if not (RUNNER / "hlsl.py").exists():
        print(f"Skipped: there is no DXC without {RUNNER}")
        return 0
    return serve(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
