#!/usr/bin/env bash
# Runs a command in a network namespace that has only loopback (Linux), so that third-party
# servers and test mocks can neither reach the network nor be reached from it.
set -euo pipefail
flags=(--net)
[ "$(id -u)" -eq 0 ] || flags+=(--map-root-user)
export DO_NOT_TRACK=1 TURBO_TELEMETRY_DISABLED=1
exec unshare "${flags[@]}" sh -c 'ip link set lo up && exec "$@"' sh "$@"
