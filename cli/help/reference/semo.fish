# Completion of semo for fish. --no-scope-shadowing lets a function see the variables of _semo.

function _semo_at --no-scope-shadowing
  for pattern in $argv
    string match --quiet -- $pattern $place && return 0
  end
  return 1
end
function _semo_offer --no-scope-shadowing
  while set --query argv[3]
    printf '%s%s\t%s\n' "$before" $argv[1] "$argv[$meaning]"
    set --erase argv[1..3]
  end
end
function _semo_offer_files --no-scope-shadowing
  printf '%s\n' "$before"(__fish_complete_path "$typed")
end
function _semo_offer_folders --no-scope-shadowing
  printf '%s\n' "$before"(__fish_complete_directories "$typed")
end
function _semo_offer_command --no-scope-shadowing
  set --local given $words[(math (contains --index -- -- $words) + 1)..]
  complete --do-complete=(string join -- ' ' (string escape -- $given) "$typed")
end

function _semo
  set --local words (commandline --tokenize --cut-at-cursor --current-process)
  set --local typed (commandline --cut-at-cursor --current-token)
  set --local wanted word
  set --local subjects
  for word in $words[2..]
    if test "$wanted" != word
      set wanted word
    else if test "$word" = --
      set wanted command
      break
    else if contains -- "$subjects[1]:$word" @OPTIONS_WITH_VALUE@
      set wanted $word
    else if not string match --quiet -- '-*' $word
      set --append subjects $word
    end
  end
  set --local before
  if test "$wanted" = word && string match --quiet -- '--*=*' "$typed"
    string split --max 1 -- = $typed | read --line wanted typed
    set before $wanted=
  else if test "$wanted" = word && string match --quiet -- '-*' "$typed"
    set wanted option
  end
  set --local locales (string match --regex -- '.+' $LC_ALL $LC_MESSAGES $LANG)
  set --local meaning 3
  string match --quiet --regex -- '^ko($|[_.@-])' "$locales[1]" && set meaning 2

  set --local place "$subjects[1]:$subjects[2]:$wanted"
  @RULES@
end
complete --command semo --no-files --arguments '(_semo)'
