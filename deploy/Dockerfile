# The worker and the command line. Built from the top of the repository.
FROM python:3.13-slim-trixie AS build
RUN pip install --no-cache-dir uv
WORKDIR /src
COPY . .
RUN UV_PROJECT_ENVIRONMENT=/opt/vitrina uv sync --frozen --no-dev --no-editable --compile-bytecode

FROM python:3.13-slim-trixie
COPY --from=build /opt/vitrina /opt/vitrina
# A new volume takes these folders' owner.
RUN useradd --system --create-home vitrina \
    && install -d -o vitrina /var/lib/vitrina/media /var/lib/vitrina/media/public
USER vitrina
ENV PATH=/opt/vitrina/bin:$PATH
CMD ["vitrina", "worker"]
