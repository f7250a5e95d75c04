# docker build --build-arg APP=cdi-operator -t registry.example/cdi-operator:v1.66.0 .
# `npm run images` needs no daemon and is reproducible; this builds for any architecture that Node does.
FROM --platform=$BUILDPLATFORM node:24-bookworm-slim AS build
WORKDIR /src
COPY . .
RUN npm ci --no-audit --no-fund
ARG APP
RUN node tools/src/bundle.ts "apps/${APP:?pass --build-arg APP=cdi-operator, calico-operator or hco-operator}" \
 && node tools/src/images/stage.ts "$APP" /image \
 && ln -s /nodejs/bin/node /image/usr/bin/node

FROM gcr.io/distroless/nodejs24-debian12:nonroot
COPY --from=build /image /
WORKDIR /app
USER 65532:65532
ENTRYPOINT ["/usr/bin/node", "/app/main.js"]
