# The image of docker-compose.yml's web, worker and beat services. See docs/hosting.md.
FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/cometfall \
    && /opt/cometfall/bin/pip install --no-cache-dir --constraint constraints.txt ".[hosted]"

FROM python:3.11-slim
# A new volume takes its owner from the folder that it covers.
RUN useradd --uid 10001 --user-group --create-home cometfall \
    && install --directory --owner=cometfall --group=cometfall --mode=700 /data
COPY --from=build /opt/cometfall /opt/cometfall
ENV PATH=/opt/cometfall/bin:$PATH
ENV COMETFALL_DATA_DIR=/data
ENV PYTHONUNBUFFERED=1
USER cometfall
WORKDIR /home/cometfall
VOLUME /data
EXPOSE 8000
# Copies that start together take turns to prepare, so the database is migrated once.
CMD ["sh", "-c", "cometfall prepare && exec gunicorn cometfall.wsgi --bind 0.0.0.0:8000 --preload --workers 2 --threads 4 --no-control-socket"]
