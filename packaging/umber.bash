# shellcheck shell=bash
# Bash completion for umber. It takes the flags, the transforms and the workarounds from the command.

_umber() {
  local word=$2 previous=$3 choices
  case $previous in
  -f | --format) choices="spirv spvasm msl hlsl glsl wgsl json c-header ast ir none" ;;
  --target) choices="spirv msl hlsl glsl" ;;
  --output-dir) mapfile -t COMPREPLY < <(compgen -d -- "$word") && return ;;
  --preset) choices="none sdl3" ;;
  --workarounds) choices="all none $("$1" --list-workarounds | grep -v '^ ' | tr -d ,)" ;;
  --spirv-version) choices="1.0 1.1 1.2 1.3 1.4 1.5 1.6" ;;
  --diagnostics-format) choices="plain json" ;;
  --color) choices="auto always never" ;;
  --dump-after) choices="all input $("$1" --list-transforms | awk '{print $1}')" ;;
  *)
    [[ $word == -* ]] || return
    choices=$("$1" --help | grep -oE -- '--[a-z-]+')
    ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _umber umber
