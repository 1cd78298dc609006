#!/bin/sh
# Writes nginx's configuration into the current folder, from the environment.
# Usage: render.sh LISTEN_ADDRESS POSTGREST_ADDRESS COMPRESSOR_ADDRESS
set -euf
export LC_ALL=C

here=$(dirname "$0")
rate=${VITRINA_RATE_LIMIT:-100}
token=${VITRINA_METRICS_TOKEN:-}

refuse() {
    echo "$1" >&2
    exit 1
}

case $rate in
    *[!0-9]* | 0?*) refuse "VITRINA_RATE_LIMIT must be a whole number, or 0 for no limit." ;;
esac
case $token in
    *[!A-Za-z0-9._~+/=-]*) refuse "VITRINA_METRICS_TOKEN may hold letters, digits and ._~+/=- only." ;;
esac

trusted=
for proxy in $(printf %s "${VITRINA_TRUSTED_PROXIES:-}" | tr , ' '); do
    case $proxy in
        *[!0-9A-Fa-f.:/]*) refuse "VITRINA_TRUSTED_PROXIES must list addresses, such as 10.0.0.0/8." ;;
    esac
    trusted="${trusted}set_real_ip_from $proxy; "
done

# nginx has no rate of zero, but it counts no request whose key is empty.
key=\$binary_remote_addr
if [ "$rate" = 0 ]; then
    key='""' rate=1
fi

umask 077
cp "$here/cors.conf" "$here/service.conf" .
# The script comes on standard input to keep the token out of the process list.
sed -f - "$here/nginx.conf.template" >nginx.conf <<END
s|\${LISTEN}|$1|
s|\${POSTGREST}|$2|
s|\${COMPRESSOR}|$3|
s|\${TRUSTED_PROXIES}|$trusted|
s|\${RATE_KEY}|$key|
s|\${RATE}|$rate|
s|\${BURST}|$((rate * 2))|
s|\${METRICS_TOKEN}|$token|
END
