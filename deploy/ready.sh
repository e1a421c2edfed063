#!/usr/bin/env bash
# ready.sh PORT succeeds if the service on that port of this machine is ready. It needs nothing but bash.
set -eu
exec 3<>"/dev/tcp/127.0.0.1/$1"
printf 'GET /q/health/ready HTTP/1.0\r\n\r\n' >&3
read -r _ status _ <&3
[[ $status == 200 ]]
