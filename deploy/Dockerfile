# From the root of a checkout: docker build --file deploy/Dockerfile --tag holdpoint .

FROM node:24-bookworm-slim AS build
WORKDIR /src
COPY . .
RUN mkdir /out \
  && npm pack --pack-destination /out \
  && npm install --global --prefix /opt/holdpoint /out/holdpoint-*.tgz

FROM node:24-bookworm-slim
# For AVR firmware: "arduino-builder arduino-core-avr gcc-avr avr-libc"
ARG EXTRA_PACKAGES=""
RUN apt-get update \
  && apt-get install --yes --no-install-recommends ca-certificates git openssh-client tini $EXTRA_PACKAGES \
  && rm -rf /var/lib/apt/lists/* \
  && install --directory --owner node --group node --mode 0700 /data
COPY --from=build /opt/holdpoint /opt/holdpoint

ENV PATH="/opt/holdpoint/bin:$PATH" HOLDPOINT_DATA=/data HOLDPOINT_HOST=0.0.0.0 HOLDPOINT_PORT=4680
# The image's "node". By number, so that Kubernetes can tell that it is not root.
USER 1000:1000
VOLUME /data
EXPOSE 4680
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "--eval", "fetch(`http://127.0.0.1:${process.env.HOLDPOINT_PORT}/readyz`).then(({ ok }) => process.exit(ok ? 0 : 1))"]

# tini reaps what Git and the compilers leave behind.
ENTRYPOINT ["tini", "--", "holdpoint"]
CMD ["start"]
