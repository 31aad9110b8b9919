# For problemtools, which otherwise wants PyPy and Java 21.
python3:
  compile: 'python3 -m py_compile {files}'
  run: 'python3 "{mainfile}"'
java:
  compile: 'javac -encoding UTF-8 -sourcepath {path} -d {path} {files}'
