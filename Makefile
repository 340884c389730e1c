.PHONY: build test vectors

build:
	go build -o bin/ ./cmd/canoncheck

test:
	go test ./...

vectors: build
	bin/canoncheck generate
