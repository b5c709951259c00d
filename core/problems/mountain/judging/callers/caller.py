"""Loads the file that argv names, calls its solution(n, tops), and writes the result to descriptor 3."""
import os
import sys


def find_solution(names: "dict[str, object]") -> object:
    if "solution" in names:
        return names["solution"]
    for value in list(names.values()):
        if isinstance(value, type) and hasattr(value, "solution"):
            return getattr(value(), "solution")
    return None


def main() -> None:
    path = sys.argv.pop()
    with open(path, encoding="utf-8") as file:
        source = file.read()
    # Leave stdin unread, for any code of the file's own that reads it.
    n, *tops = map(int, os.pread(0, os.fstat(0).st_size, 0).split())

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
        sys.exit("solution is not defined at the top level")

    result = solution(n, tops)
    if isinstance(result, float) and result.is_integer():
        result = int(result)
    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    with open(3, "w", encoding="utf-8") as answer:
        answer.write(repr(result) if isinstance(result, str) else str(result))


try:
    main()
except Exception as error:
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename == __file__:
        frames = frames.tb_next
    sys.excepthook(type(error), error.with_traceback(frames), frames)
    sys.exit(1)
