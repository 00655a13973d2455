#!/usr/bin/env bash
# Answers the requests of tools/record with curl and jq.
set -euo pipefail

call() {
  case $1 in
    'encode shell.curl') curl -sG --data-urlencode @- -w '%{url.query}' file:///dev/null ;;
    'encode shell.jq') jq -Rsj @uri ;;
    'decode shell.jq') jq -Rsj @urid 2>/dev/null ;;
  esac
}

echo "$(curl --version | head -n 1 | cut -d ' ' -f 1,2), $(jq --version | tr - ' ')"
while IFS=$'\t' read -r id digits; do
  if answer=$(basenc --base16 --decode <<<"${digits^^}" | call "$id" | basenc --base16 --wrap 0); then
    echo "bytes $answer"
  else
    echo 'error not a valid uri encoding'
  fi
done
