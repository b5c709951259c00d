#compdef semo

_semo_at() {
  local pattern
  for pattern; do
    [[ $place == ${~pattern} ]] && return
  done
}
_semo_offer() {
  local word korean english meaning
  local -a offers
  for word korean english in "$@"; do
    [[ ${LC_ALL:-${LC_MESSAGES:-$LANG}} == ko(|[_.@-]*) ]] && meaning=$korean || meaning=$english
    offers+=("$word${meaning:+:$meaning}")
  done
  _describe semo offers
}
_semo_offer_files() { _files }
_semo_offer_folders() { _files -/ }
_semo_offer_command() {
  shift $index words
  ((CURRENT -= index))
  _normal
}

_semo() {
  local index wanted=word matches=$compstate[nmatches]
  local -a subjects with_value=(@OPTIONS_WITH_VALUE@)
  for ((index = 2; index < CURRENT; index++)); do
    if [[ $wanted != word ]]; then
      wanted=word
    elif [[ $words[index] == -- ]]; then
      wanted=command
      break
    elif [[ " $with_value " == *" ${subjects[1]}:$words[index] "* ]]; then
      wanted=$words[index]
    elif [[ $words[index] != -* ]]; then
      subjects+=($words[index])
    fi
  done
  if [[ $wanted == word && $PREFIX == --*=* ]]; then
    wanted=${PREFIX%%=*}
    compset -P 1 '*='
  elif [[ $wanted == word && $PREFIX == -* ]]; then
    wanted=option
  fi

  local place=${subjects[1]}:${subjects[2]}:$wanted
  @RULES@
  ((compstate[nmatches] > matches))
}
_semo "$@"
