#!/bin/sh
# macOS opens this in a Terminal window.
exec "$(dirname "$0")/odd-word-out" "$@"
