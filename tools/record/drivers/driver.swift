// Answers the requests of tools/record with Foundation's functions.

import Foundation

func result(of id: Substring, for text: String) -> String? {
  switch id {
  case "encode swift.urlQueryAllowed":
    return text.addingPercentEncoding(withAllowedCharacters: .urlQueryAllowed)
  case "encode swift.urlPathAllowed":
    return text.addingPercentEncoding(withAllowedCharacters: .urlPathAllowed)
  case "encode swift.URLComponents":
    var components = URLComponents()
    components.queryItems = [URLQueryItem(name: "v", value: text)]
    return components.percentEncodedQueryItems?[0].value
  default:
    return text.removingPercentEncoding
  }
}

print("Swift", CommandLine.arguments[1])
while let line = readLine() {
  let request = line.split(separator: "\t", omittingEmptySubsequences: false)
  let digits = request[1].compactMap(\.hexDigitValue)
  let bytes = stride(from: 0, to: digits.count, by: 2).map { UInt8(digits[$0] * 16 + digits[$0 + 1]) }
  let answer = result(of: request[0], for: String(decoding: bytes, as: UTF8.self))
  print(answer.map { "bytes " + $0.utf8.map { String(format: "%02x", $0) }.joined() } ?? "error nil")
}
