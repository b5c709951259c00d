// Appended to the solution, whose calls of solution go to semoCall: it does nothing until the file's own code has run.
import Foundation

enum Semo {
    static var isLoaded = false
    // Through its path, because the file's own code may have read stdin.
    static let numbers: [Int] = String(
        decoding: FileHandle(forReadingAtPath: "/dev/stdin")!.readDataToEndOfFile(), as: UTF8.self
    ).split(whereSeparator: { $0.isWhitespace }).map { Int($0)! }
}

@discardableResult
func semoCall(_ n: Int, _ tops: [Int]) -> Int {
    return Semo.isLoaded ? Int(solution(n, tops)) : 0
}

Semo.isLoaded = true
FileHandle(fileDescriptor: 3).write(Data(String(semoCall(Semo.numbers[0], Array(Semo.numbers.dropFirst()))).utf8))
