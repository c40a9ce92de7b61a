FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY . .
# This installs the development packages by itself.
RUN npm run build

FROM node:22-bookworm-slim
ENV NODE_ENV=production ODD_WORD_OUT_PORT=2567 ODD_WORD_OUT_DATA_DIR=/data ODD_WORD_OUT_IMAGE=1
WORKDIR /app
COPY package.json package-lock.json LICENSE ./
RUN npm ci --omit=dev --ignore-scripts --no-audit --no-fund \
  && npm cache clean --force \
  && install -d -o node -g node -m 700 /data
COPY packs packs
COPY --from=build /app/dist dist
USER node
VOLUME /data
EXPOSE 2567
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.ODD_WORD_OUT_PORT}/healthz`).then((answer) => process.exit(answer.ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/server/odd-word-out.js", "--no-open"]
