# For problemtools, which otherwise wants Java 21.
java:
  compile: 'javac -encoding UTF-8 -sourcepath {path} -d {path} {files}'
