# shellcheck shell=bash
# Bash completion for umber. It takes the flags and the transforms from the command itself.

_umber() {
  local word=$2 previous=$3 choices
  case $previous in
  -f | --format) choices="spirv spvasm wgsl json c-header ast none" ;;
  --spirv-version) choices="1.3 1.4 1.5 1.6" ;;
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
