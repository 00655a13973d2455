#!/usr/bin/env bash
# Lints the drivers that the project's other linters do not cover. `./x lint` sets the paths.
set -euo pipefail
cd "$(dirname "$0")/drivers"

phpcs --standard=PSR12 driver.php
rubocop --format quiet --disable-pending-cops --cache false ./*.rb
diff <("$RUNTIMES/bin/gofmt" driver.go) driver.go
CGO_ENABLED=0 "$RUNTIMES/bin/go" vet driver.go
"$RUNTIMES/bin/javac" -Xlint:all -Werror -d ../../../target/java Driver.java
# The C# compiler is run with warnings as errors.
../run.sh csharp Driver.cs </dev/null >/dev/null
