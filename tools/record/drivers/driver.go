// Answers the requests of tools/record with Go's functions.
package main

import (
	"bufio"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"runtime"
	"strings"
)

func answer(id, text string) string {
	var result string
	var err error
	switch id {
	case "encode go.PathEscape":
		result = url.PathEscape(text)
	case "encode go.QueryEscape":
		result = url.QueryEscape(text)
	case "decode go.PathUnescape":
		result, err = url.PathUnescape(text)
	case "decode go.QueryUnescape":
		result, err = url.QueryUnescape(text)
	case "parse go.ParseQuery":
		return parseQuery(text)
	}
	if err != nil {
		return fmt.Sprintf("error %T", err)
	}
	return fmt.Sprintf("bytes %x", result)
}

// ParseQuery returns what it could read even when it also returns an error.
func parseQuery(text string) string {
	values, _ := url.ParseQuery(text)
	lists := map[string][]string{}
	for name, list := range values {
		key := hex.EncodeToString([]byte(name))
		for _, value := range list {
			lists[key] = append(lists[key], hex.EncodeToString([]byte(value)))
		}
	}
	written, _ := json.Marshal(lists)
	return "lists " + string(written)
}

func main() {
	fmt.Println("Go", strings.TrimPrefix(runtime.Version(), "go"))
	for requests := bufio.NewScanner(os.Stdin); requests.Scan(); {
		id, digits, _ := strings.Cut(requests.Text(), "\t")
		text, _ := hex.DecodeString(digits)
		fmt.Println(answer(id, string(text)))
	}
}
