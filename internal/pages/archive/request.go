package archive

import (
	"fmt"
	"regexp"
)

// maxMethod is how much of a request tells its method.
const maxMethod = 16

var otherMethod = regexp.MustCompile(`^(HEAD|POST|PUT|PATCH|DELETE|OPTIONS|TRACE|CONNECT|PROPFIND) `)

// requests marks the responses to any request but a GET, as they are not the page. A request comes before or after
// its response, and either may name the other in WARC-Concurrent-To. If neither does, they are neighbours.
type requests struct {
	flaws map[name]error // by the ID of such a request, and by each that it names
	links []link
	last  neighbour // the latest record, if it names none and has no partner yet
}

// link is a response, and a record that it names.
type link struct {
	from *response
	to   name
}

// neighbour is a request, or a response to one.
type neighbour struct {
	url      string
	response *response
	flaw     error // of a request
}

func (q *requests) noteRequest(url string, header fields, start []byte) {
	request, named := neighbour{url: url}, header.all("WARC-Concurrent-To")
	if match := otherMethod.FindSubmatch(start); match != nil {
		request.flaw = fmt.Errorf("the request was %s, and not GET", match[1])
		if q.flaws == nil {
			q.flaws = map[name]error{}
		}
		for _, id := range append(header.all("WARC-Record-ID"), named...) {
			q.flaws[idOf(id)] = request.flaw
		}
	}
	q.pair(request, named)
}

func (q *requests) noteResponse(r *response, header fields) {
	named := header.all("WARC-Concurrent-To")
	for _, id := range named {
		q.links = append(q.links, link{r, idOf(id)})
	}
	q.pair(neighbour{url: r.url, response: r}, named)
}

func (q *requests) pair(latest neighbour, named []string) {
	request, answer := q.last, latest
	if latest.response == nil {
		request, answer = latest, q.last
	}
	switch q.last = (neighbour{}); {
	case named != nil:
	case request.url != answer.url || request.response != nil || answer.response == nil:
		q.last = latest
	case request.flaw != nil:
		answer.response.flaw = request.flaw
	}
}

// finish marks the responses that name such a request, or are named by one.
func (q *requests) finish(found []*response) {
	mark := func(r *response, id name) {
		if flaw := q.flaws[id]; flaw != nil && id != 0 {
			r.flaw = flaw
		}
	}
	for _, r := range found {
		mark(r, r.id)
	}
	for _, l := range q.links {
		mark(l.from, l.to)
	}
}
