FROM python:3.11-slim

COPY . /src
RUN pip install --no-cache-dir /src \
    && rm -r /src \
    && useradd --system --uid 10001 henshin \
    && install -d -o henshin -m 700 /data

USER henshin
ENV HENSHIN_DATA=/data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=30s CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["henshin", "--no-browser", "--lan"]
