# Completion of semo for bash, with the bash-completion package.

_semo_at() {
  local pattern
  for pattern; do
    # shellcheck disable=SC2053
    [[ $place == $pattern ]] && return
  done
}
_semo_offer() {
  while (($# >= 3)); do
    [[ $1 == "$cur"* ]] && COMPREPLY+=("$1")
    shift 3
  done
}
_semo_offer_files() { _filedir; }
_semo_offer_folders() { _filedir -d; }
_semo_offer_command() {
  # This counts in COMP_WORDS, where bash has also split words at = and :.
  local dashes=1
  until [[ ${COMP_WORDS[dashes]} == -- ]]; do ((dashes++)); done
  _command_offset $((dashes + 1))
}

_semo() {
  local cur words cword
  _init_completion -n =: || return
  local index wanted=word subjects=() with_value=(@OPTIONS_WITH_VALUE@)
  for ((index = 1; index < cword; index++)); do
    if [[ $wanted != word ]]; then
      wanted=word
    elif [[ ${words[index]} == -- ]]; then
      wanted='command'
      break
    elif [[ " ${with_value[*]} " == *" ${subjects[0]-}:${words[index]} "* ]]; then
      wanted=${words[index]}
    elif [[ ${words[index]} != -* ]]; then
      subjects+=("${words[index]}")
    fi
  done
  if [[ $wanted == word && $cur == --*=* ]]; then
    wanted=${cur%%=*}
    cur=${cur#*=}
  elif [[ $wanted == word && $cur == -* ]]; then
    wanted=option
  fi

  local place=${subjects[0]-}:${subjects[1]-}:$wanted
  @RULES@
  return 0
}
complete -F _semo semo
