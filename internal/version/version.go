// Package version says which release of canoncheck this is.
package version

// Number is the release, which is also the suite's version in reports and exports.
// It is a variable so that a build can set it with -ldflags -X.
var Number = "0.3.0"
