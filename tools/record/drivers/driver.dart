// Answers the requests of tools/record with Dart's functions.

import 'dart:convert';
import 'dart:io';

const functions = <String, String Function(String)>{
  'encode dart.encodeComponent': Uri.encodeComponent,
  'encode dart.encodeQueryComponent': Uri.encodeQueryComponent,
  'encode dart.encodeFull': Uri.encodeFull,
  'decode dart.decodeComponent': Uri.decodeComponent,
  'decode dart.decodeQueryComponent': Uri.decodeQueryComponent,
};

String answer(String id, String digits) {
  final bytes = [
    for (var at = 0; at < digits.length; at += 2)
      int.parse(digits.substring(at, at + 2), radix: 16),
  ];
  // The decoder would drop a byte order mark at the very start.
  final text = utf8.decode([0x20, ...bytes]).substring(1);
  try {
    final units = functions[id]!(text).codeUnits;
    return 'utf16 ${units.map((unit) => unit.toRadixString(16).padLeft(4, '0')).join()}';
  } on ArgumentError {
    return 'error ArgumentError';
  } on FormatException {
    return 'error FormatException';
  }
}

void main() {
  print('Dart ${Platform.version.split(' ').first}');
  for (String? line; (line = stdin.readLineSync()) != null;) {
    final [id, digits] = line!.split('\t');
    print(answer(id, digits));
  }
}
