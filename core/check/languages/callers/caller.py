"""Loads the file that argv names and calls its function. See values.hpp for the arguments and the result."""
import sys

FUNCTION = "SEMO_FUNCTION"


def read(tokens: "list[str]", at: int) -> "tuple[object, int]":
    token = tokens[at]
    at += 1
    if token[0] == "x":
        return bytes.fromhex(token[1:]).decode(), at
    if token[0] != "[":
        return token == "true" if token[0] in "tf" else float(token) if "." in token else int(token), at
    count = int(token[1:])
    try:
        return list(map(int, tokens[at:at + count])), at + count
    except ValueError:
        pass
    items = []
    for _ in range(count):
        item, at = read(tokens, at)
        items.append(item)
    return items, at


def written(value: object) -> str:
    if hasattr(value, "tolist"):  # NumPy's arrays and numbers.
        value = getattr(value, "tolist")()
    if isinstance(value, (list, tuple)):
        return " ".join([f"[{len(value)}", *map(written, value)])
    if isinstance(value, str):
        return "x" + value.encode(errors="replace").hex()
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, (int, float)):
        return str(int(value) if isinstance(value, float) and value.is_integer() else value)
    return "?" + str(value).encode(errors="replace").hex()


def find_solution(names: "dict[str, object]") -> object:
    if FUNCTION in names:
        return names[FUNCTION]
    for value in list(names.values()):
        if isinstance(value, type) and hasattr(value, FUNCTION):
            return getattr(value(), FUNCTION)
    return None


def main() -> None:
    path = sys.argv.pop()
    with open(path, encoding="utf-8") as file:
        source = file.read()
    with open("semo_arguments", encoding="utf-8") as file:
        arguments, _ = read(file.read().split(), 0)
    assert isinstance(arguments, list)

    module = sys.modules["submission"] = type(sys)("submission")
    names = vars(module)
    names.update(__file__=path, semoCall=lambda *_, **__: 0)
    try:
        exec(compile(source, path, "exec"), names)
    except BaseException as error:
        # The file's own tests may well fail, since their calls were skipped; and a tester may end by exiting.
        if not ("semoCall" in source or isinstance(error, SystemExit)) or find_solution(names) is None:
            raise
    solution = names["semoCall"] = find_solution(names)
    if not callable(solution):
        sys.exit(f"{FUNCTION} is not defined at the top level")

    result = solution(*arguments)
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    with open(3, "w", encoding="utf-8") as answer:
        answer.write(written(result))


try:
    main()
except Exception as error:
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename == __file__:
        frames = frames.tb_next
    sys.excepthook(type(error), error.with_traceback(frames), frames)
    sys.exit(1)
