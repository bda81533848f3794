# Build from the top of the repository: docker build -f deploy/Dockerfile .
FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/voidsite \
 && /opt/voidsite/bin/pip install --no-cache-dir -c /source/constraints.txt "/source[cluster,uvicorn]"

FROM python:3.11-slim
COPY --from=build /opt/voidsite /opt/voidsite
RUN useradd --system --home-dir /data voidsite && install -d -m 700 -o voidsite /data
ENV PATH=/opt/voidsite/bin:$PATH VOIDSITE_DATA=/data
USER voidsite
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=60s CMD ["python", "-c", "import urllib.request as it; it.urlopen('http://127.0.0.1:8000/healthz', timeout=5)"]
ENTRYPOINT ["voidsite"]
CMD ["serve", "--host", "0.0.0.0"]
