<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.ninefold</groupId>
    <artifactId>ninefold</artifactId>
    <version>2.0.0</version>
  </parent>

  <artifactId>jobs</artifactId>
  <description>Tasks, chunks and the local runner</description>

  <dependencies>
    <dependency>
      <groupId>dev.ninefold</groupId>
      <artifactId>formats</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.ninefold</groupId>
      <artifactId>engine</artifactId>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
