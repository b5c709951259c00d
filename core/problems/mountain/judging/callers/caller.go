// Calls solution(n, tops). Its imports are renamed, because the solution's globals share their scope.
package main

import (
	semoBufio "bufio"
	semoFmt "fmt"
	semoOs "os"
)

func main() {
	input := semoBufio.NewReader(semoOs.Stdin)
	var n int
	semoFmt.Fscan(input, &n)
	tops := make([]int, n)
	for at := range tops {
		semoFmt.Fscan(input, &tops[at])
	}
	semoFmt.Fprint(semoOs.NewFile(3, "answer"), solution(n, tops))
}
