// Command verifier makes the named mistakes that its arguments name. Their
// switches exist only when `go run ./tools/mistakes` has built it.
package main

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/canoncheck/canoncheck/adapter"
	"github.com/canoncheck/canoncheck/reference/stock"
	v1 "github.com/canoncheck/canoncheck/reference/v1"
	"github.com/canoncheck/canoncheck/tools/mistakes/habit"
)

func main() {
	canonicalize := v1.Canonicalize
	if habit.On("stock-go-libraries") {
		canonicalize = stock.Canonicalize
	}
	if unknown := habit.Unknown(); len(unknown) > 0 {
		log.Fatalf("this build has no mistake called %q", unknown[0])
	}
	verifier := adapter.Func(fmt.Sprint("canoncheck-mistakes ", os.Args[1:]), "", canonicalize)
	if err := adapter.Serve(context.Background(), verifier, os.Stdin, os.Stdout); err != nil {
		log.Fatal(err)
	}
}
