#!/bin/sh
# Writes nginx's configuration into the current folder, from the environment.
# Usage: render.sh LISTEN_ADDRESS POSTGREST_ADDRESS COMPRESSOR_ADDRESS MEDIA_FOLDER
# PUBLIC_POSTGREST and SLOW_POSTGREST are the addresses of those that serve anonymous callers.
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

# Prints a directive for each address of a list. Usage: for_each NAME LIST BEFORE AFTER
for_each() {
    for address in $(printf %s "$2" | tr , ' '); do
        case $address in
            *[!0-9A-Fa-f.:/]*) refuse "$1 must list addresses, such as 10.0.0.0/8." ;;
        esac
        printf '%s %s %s; ' "$3" "$address" "$4"
    done
}
case ${VITRINA_TRUSTED_PROXIES:-}@${VITRINA_LISTEN:-$1} in
    # Whatever reaches loopback is on this host, by whichever address Docker passes it on. Only the
    # last address that it names is believed, since those before it are its client's claims.
    @127.* | @localhost:* | '@[::1]:'*) trusted='set_real_ip_from 0.0.0.0/0; set_real_ip_from ::/0;' ;;
    @* | none@*) trusted= ;;
    *)
        trusted=$(for_each VITRINA_TRUSTED_PROXIES "$VITRINA_TRUSTED_PROXIES" set_real_ip_from '')
        trusted="$trusted real_ip_recursive on;"
        ;;
esac
exempt=$(for_each VITRINA_RATE_LIMIT_EXEMPT "${VITRINA_RATE_LIMIT_EXEMPT:-}" '' 1)

origins=
for origin in $(printf %s "${VITRINA_GUEST_ORIGINS:-}" | tr , ' '); do
    origin=${origin%/}
    printf %s "$origin" | grep -Eqix '[a-z]+://[a-z0-9.-]+(:[0-9]+)?' ||
        refuse "VITRINA_GUEST_ORIGINS must list origins, such as https://shop.example.com."
    origins="$origins ~*^$(printf %s "$origin" | sed 's/\./[.]/g')\$ \$http_origin;"
done

media="alias $4/;"
if [ -n "${VITRINA_S3_BUCKET:-}" ]; then
    origin=${VITRINA_S3_ENDPOINT:?set it beside VITRINA_S3_BUCKET}
    origin=${origin%/}/$VITRINA_S3_BUCKET/public/
    case $origin in
        *[!A-Za-z0-9._:/-]*) refuse "VITRINA_S3_ENDPOINT or VITRINA_S3_BUCKET has an odd character." ;;
    esac
    media="proxy_pass $origin; include bucket.conf;"
fi

replica=${VITRINA_REPLICA:-}
replica_state=down
if [ -n "$replica" ]; then
    replica=${replica#http://}
    replica=${replica%/}
    case $replica in
        *[!A-Za-z0-9._:[\]-]* | *[!0-9]) false ;;
        *:[0-9]*) ;;
        *) false ;;
    esac || refuse "VITRINA_REPLICA must be the host and port of a PostgREST, such as 10.0.0.7:3000."
    replica_state=
fi

js_module=/usr/lib/nginx/modules/ngx_http_js_module.so
[ -e $js_module ] || refuse "nginx's JavaScript module is missing. Install libnginx-mod-http-js."

# nginx has no rate of zero, so with the limit off every key is empty.
key=\$binary_remote_addr
if [ "$rate" = 0 ]; then
    key='""' rate=1
fi

[ -d "$here/apps" ] || refuse "The admin app has not been built. Run make setup."
cp -R "$here/www" "$here/apps" .
find www apps \( -name '*.js' -o -name '*.css' \) -exec gzip -1kf {} +
# Guests load these on phones, so they are worth the slower level.
find apps/storefront \( -name '*.js' -o -name '*.css' \) -exec gzip -6kf {} +
chmod -R a+rX www apps
umask 077
find "$here" -maxdepth 1 \( -name '*.conf' -o -name '*.js' \) -exec cp {} . \;
sed "s|\${BURST}|$((rate * 2))|" "$here/api.conf" >api.conf
# The script is a file to keep the secrets out of the process list.
cat >settings.sed <<END
s|\${JS_MODULE}|$js_module|
s|\${MEDIA}|$media|
s|\${STOREFRONT_BUILD}|$(cksum <apps/storefront/index.html | tr ' ' -)|
s|\${EXEMPT}|$exempt|
s|\${GUEST_ORIGINS}|$origins|
s|\${LISTEN}|$1|
s|\${POSTGREST}|$2|
s|\${PUBLIC_POSTGREST}|${PUBLIC_POSTGREST:-$2}|
s|\${SLOW_POSTGREST}|${SLOW_POSTGREST:-$2}|
s|\${REPLICA_STATE}|$replica_state|
s|\${REPLICA}|${replica:-$2}|
s|\${COMPRESSOR}|$3|
s|\${TRUSTED_PROXIES}|$trusted|
s|\${RATE_KEY}|$key|
s|\${RATE}|$rate|
s|\${BURST}|$((rate * 2))|
s|\${METRICS_TOKEN}|$token|
s|\${JWT_SECRET}|$(printf %s "${VITRINA_JWT_SECRET:-}" | base64 | tr -d '\n')|
END
for name in nginx.conf lanes.conf; do
    sed -f settings.sed "$here/$name.template" >$name
done
rm settings.sed
