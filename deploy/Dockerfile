# One image serves every role: docker build -f deploy/Dockerfile -t ninefold:2.0.0 .
FROM eclipse-temurin:25-jdk AS build
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/root/.m2 ./mvnw -B -ntp -Dquick -DskipTests package \
    && mkdir /opt/ninefold \
    && tar -xzf distribution/target/ninefold-*.tar.gz -C /opt/ninefold --strip-components=1

FROM eclipse-temurin:25-jdk
COPY --from=build /opt/ninefold /opt/ninefold
COPY deploy/ready.sh /opt/ninefold/ready.sh
# The heap is a share of the container's memory limit, so give it one: without, the share is of the whole host.
ENV PATH=/opt/ninefold/bin:$PATH XDG_CACHE_HOME=/var/cache JAVA_OPTS=-XX:MaxRAMPercentage=60
# The first run writes the start-up cache, which the containers could not.
RUN ninefold --version
USER 10001:10001
ENTRYPOINT ["ninefold"]
