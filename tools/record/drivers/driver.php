<?php

// Answers the requests of tools/record with PHP's functions.

declare(strict_types=1);

$tree = function (array|string $value, bool $isRoot = false) use (&$tree): array|object|string {
    if (is_string($value)) {
        return bin2hex($value);
    }
    $items = array_map($tree, array_values($value));
    $keys = array_map(fn(int|string $key): string => bin2hex((string) $key), array_keys($value));
    return array_is_list($value) && !$isRoot ? $items : (object) array_combine($keys, $items);
};

echo 'PHP ', PHP_VERSION, "\n";
while (($line = fgets(STDIN)) !== false) {
    [$id, $digits] = explode("\t", rtrim($line, "\n"));
    $text = hex2bin($digits);
    if ($id === 'parse php.parse_str') {
        parse_str($text, $variables);
        echo 'tree ', json_encode($tree($variables, true)), "\n";
        continue;
    }
    echo 'bytes ', bin2hex(match ($id) {
        'encode php.rawurlencode' => rawurlencode($text),
        'encode php.urlencode' => urlencode($text),
        'decode php.rawurldecode' => rawurldecode($text),
        'decode php.urldecode' => urldecode($text),
    }), "\n";
}
