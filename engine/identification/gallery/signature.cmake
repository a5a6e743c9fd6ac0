# Writes engine_signature.cpp, which holds a digest of SOURCES.
foreach(source IN LISTS SOURCES)
  file(SHA256 ${source} digest)
  string(SHA256 signature "${signature}${digest}")
endforeach()
string(SUBSTRING ${signature} 0 16 signature)
file(WRITE engine_signature.cpp "namespace ridgemark { const char* engineSignature() { return \"${signature}\"; } }\n")
