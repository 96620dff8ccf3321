# CI does not build this image. See docs/deployment.md.

# The full image has the compiler that SQLite needs when no binary can be downloaded.
FROM node:22-bookworm AS build
WORKDIR /source
COPY . .
RUN npm ci --ignore-scripts && npm pack --pack-destination /tmp
WORKDIR /tmp
RUN mkdir -p /opt/amc-portal/lib && npm install --global --prefix /opt/amc-portal ./amc-portal-*.tgz

FROM node:22-bookworm-slim
COPY --from=build /opt/amc-portal /opt/amc-portal
ENV PATH=/opt/amc-portal/bin:$PATH HOST=0.0.0.0 PORT=3000 AMC_DATA_DIR=/data
RUN install -d -o node -g node -m 700 /data /backups
USER node
# Fails the build, and not the first start, if a native library does not load.
RUN AMC_DATA_DIR=/tmp/check amc-portal check && rm -r /tmp/check
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/v1/health/`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["amc-portal"]
CMD ["serve"]
