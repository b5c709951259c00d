// Appended to the solution, whose own calls go to Semo.call: that does nothing until the file's own code has run.
// See values.hpp for the arguments and the result.
import Foundation

protocol SemoValue {
    init()
    static func semoRead() -> Self
    var semoWritten: String { get }
}
extension SemoValue where Self: LosslessStringConvertible {
    static func semoRead() -> Self { return Self(Semo.next())! }
    var semoWritten: String { return "\(self) " }
}
extension Int: SemoValue {}
extension Int32: SemoValue {}
extension Int64: SemoValue {}
extension UInt: SemoValue {}
extension UInt64: SemoValue {}
extension Double: SemoValue {}
extension Float: SemoValue {}
extension Bool: SemoValue {}
extension String: SemoValue {
    static func semoRead() -> String {
        let hex: [Character] = Array(Semo.next().dropFirst())
        var bytes: [UInt8] = []
        for at in stride(from: 0, to: hex.count, by: 2) { bytes.append(UInt8(String(hex[at...(at + 1)]), radix: 16)!) }
        return String(decoding: bytes, as: UTF8.self)
    }
    var semoWritten: String {
        var text = "x"
        for byte in utf8 { text += String(Int(byte) | 256, radix: 16).dropFirst() }
        return text + " "
    }
}
extension Array: SemoValue where Element: SemoValue {
    static func semoRead() -> [Element] {
        let count: Int = Int(Semo.next().dropFirst())!
        return (0..<count).map { _ in Element.semoRead() }
    }
    var semoWritten: String {
        var text = "[\(count) "
        for item in self { text += item.semoWritten }
        return text
    }
}

enum Semo {
    static var isLoaded = false
    static var tokens = FileManager.default.contents(atPath: "semo_arguments")!.split(separator: 32).dropFirst()
    static let call = guarded(SEMO_FUNCTION)

    static func next() -> String { return String(decoding: tokens.removeFirst(), as: UTF8.self) }
SEMO_CALLS
}

Semo.isLoaded = true
FileHandle(fileDescriptor: 3).write(Data(Semo.result(Semo.call).utf8))
