# nginx, with the admin app and the sample storefront. Built from the top of the repository.
FROM node:22-slim AS apps
WORKDIR /src
COPY . .
RUN scripts/build-apps.sh

FROM nginx:1.30.5-alpine
COPY --from=apps /src/deploy/nginx /etc/vitrina/
COPY --from=swaggerapi/swagger-ui:v5.17.14 \
    /usr/share/nginx/html/swagger-ui.css /usr/share/nginx/html/swagger-ui-bundle.js \
    /usr/share/nginx/html/swagger-ui-standalone-preset.js /etc/vitrina/www/
WORKDIR /var/lib/vitrina
CMD ["sh", "-c", "sh /etc/vitrina/render.sh 8080 postgrest:3000 127.0.0.1:8081 /media/public && exec nginx -p $PWD/ -c nginx.conf -e stderr"]
