// Package memo keeps the last answer to a question, so that a steady frame does no work twice and
// allocates nothing.
package memo

// Last is the last answer. The zero value has none.
type Last[K comparable, V any] struct {
	key   K
	value V
	known bool
}

// Of returns the answer for a key, and works it out only if the key is another than last time.
func (m *Last[K, V]) Of(key K, work func(K) V) V {
	if !m.known || key != m.key {
		m.value = work(key)
		m.key = key
		m.known = true
	}
	return m.value
}

// Forget drops the answer.
func (m *Last[K, V]) Forget() { m.known = false }
