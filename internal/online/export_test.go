package online

// DialImpatiently is Dial with a watchdog of the test's choice.
var DialImpatiently = dial
