# shellcheck shell=bash disable=SC2154
# Completes bfsbench's command line from _bfsbench_table, which the program prints above this.
# The helpers share _bfsbench's variables: `word` is what is left to complete after `lead`.

_bfsbench_offer() {
    local choice
    for choice; do
        [[ $choice != "$word"* ]] || COMPREPLY+=("$lead$choice")
    done
}

# Usage: _bfsbench_names KIND
_bfsbench_names() {
    local key
    for key in "${!_bfsbench_table[@]}"; do
        [[ $key != "$1":* ]] || _bfsbench_offer "${key#*:}"
    done
}

_bfsbench_files() {
    compopt -o default 2>/dev/null
}

# Usage: _bfsbench_skip PATTERN moves the longest match from the front of `word` to `lead`.
_bfsbench_skip() {
    # shellcheck disable=SC2295 # It is a pattern.
    local rest=${word##$1}
    lead+=${word%"$rest"}
    word=$rest
}

# Usage: _bfsbench_options KEY... fills `options`.
_bfsbench_options() {
    local key all=
    for key; do
        all+=" ${_bfsbench_table[$key]-}"
    done
    IFS=' ' read -ra options <<<"$all"
}

# Usage: _bfsbench_takes NAME sets `takes`, and fails for a flag.
_bfsbench_takes() {
    local option
    for option in "${options[@]}"; do
        [[ $option == "$1"=* ]] && takes=${option#*=} && return
    done
    return 1
}

# NAME:key=value,key=value
_bfsbench_engine() {
    if [[ $word != *:* ]]; then
        _bfsbench_names engine
        return
    fi
    _bfsbench_options "engine:${word%%:*}" every:engine
    _bfsbench_skip '*[:,]'
    if [[ $word == *=* ]]; then
        local name=${word%%=*}
        _bfsbench_skip '*='
        _bfsbench_value "$name"
    else
        _bfsbench_offer "${options[@]/=*/=}"
        compopt -o nospace 2>/dev/null
    fi
}

# Usage: _bfsbench_value OPTION
_bfsbench_value() {
    local choices
    _bfsbench_takes "$1" || return
    case $1:$takes in
    engine:* | *:ENGINE) _bfsbench_engine ;;
    engines:*) _bfsbench_engine && _bfsbench_offer all ;;
    *:FILE* | *:DIR | *:FOLDER) _bfsbench_files ;;
    *\|*) IFS='|' read -ra choices <<<"$takes" && _bfsbench_offer "${choices[@]}" ;;
    esac
}

# The program's usage line says what a command's first operand is.
_bfsbench_operand() {
    local usage=${_bfsbench_table[operands:${operands[0]-}]-}
    case ${#operands[@]}:$usage in
    0:*) _bfsbench_names command ;;
    1:*DOMAIN*NAME*) _bfsbench_names domain && _bfsbench_names engine ;;
    1:*DOMAIN*) _bfsbench_names domain ;;
    1:*EXPERIMENT*)
        compopt -o filenames 2>/dev/null
        mapfile -t COMPREPLY < <(compgen -f -- "$word" || true)
        _bfsbench_names suite
        ;;
    *FILE* | *DIR*) _bfsbench_files ;;
    esac
}

# Reads the words before the cursor's into `operands` and `options`, and leaves in `pending` an
# option that still lacks its value.
_bfsbench_read() {
    local earlier
    _bfsbench_options every:command
    for earlier; do
        if [[ $pending ]]; then
            pending=
        elif [[ $earlier == --* ]]; then
            _bfsbench_takes "${earlier#--}" && pending=${earlier#--}
        else
            operands+=("$earlier")
            local keys=(every:command "command:${operands[0]}")
            [[ ! ${_bfsbench_table[domain:${operands[1]-}]+is} ]] || keys+=("domain:${operands[1]}" every:domain)
            _bfsbench_options "${keys[@]}"
        fi
    done
}

_bfsbench() {
    local line=${COMP_LINE:0:COMP_POINT} words=() operands=() options=() pending='' takes='' lead=''
    # COMP_WORDS is also split at colons and equals signs. The dot keeps an empty last word.
    # shellcheck disable=SC2162 # A backslash keeps a space in its word.
    IFS=$' \t' read -a words <<<"$line."
    local word=${words[-1]%.}
    COMPREPLY=()
    _bfsbench_read "${words[@]:1:${#words[@]}-2}"
    if [[ ! $pending && $word == --*=* ]]; then
        pending=${word%%=*} lead=${word%%=*}= word=${word#*=}
        pending=${pending#--}
    fi
    if [[ $pending ]]; then
        _bfsbench_value "$pending"
    elif [[ $word == -* ]]; then
        options=("${options[@]%%=*}")
        _bfsbench_offer "${options[@]/#/--}"
    else
        _bfsbench_operand
    fi
    # Readline replaces only what follows the last of its own word breaks.
    local breaks=${COMP_WORDBREAKS//[^:=,]/}
    if [[ $breaks ]]; then
        local kept=${lead%"${lead##*["$breaks"]}"}
        COMPREPLY=("${COMPREPLY[@]#"$kept"}")
    fi
}

complete -F _bfsbench bfsbench
