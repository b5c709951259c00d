// Calls the function. See values.hpp for the values. Imports are renamed: the solution's globals share their scope.
package main

import (
	semoBufio "bufio"
	semoHex "encoding/hex"
	semoFmt "fmt"
	semoIoutil "io/ioutil"
	semoOs "os"
	semoReflect "reflect"
	semoStrconv "strconv"
	semoStrings "strings"
)

var semoTokens []string

func semoRead(value semoReflect.Value) {
	token := semoTokens[0]
	semoTokens = semoTokens[1:]
	switch kind := value.Kind(); {
	case token[0] == 'x':
		bytes, _ := semoHex.DecodeString(token[1:])
		value.Set(semoReflect.ValueOf(string(bytes)).Convert(value.Type()))
	case token[0] == '[':
		count, _ := semoStrconv.Atoi(token[1:])
		if kind != semoReflect.Array {
			value.Set(semoReflect.MakeSlice(value.Type(), count, count))
		}
		for index := 0; index < count; index++ {
			semoRead(value.Index(index))
		}
	case kind == semoReflect.Bool:
		value.SetBool(token == "true")
	case kind == semoReflect.Float32 || kind == semoReflect.Float64:
		number, _ := semoStrconv.ParseFloat(token, 64)
		value.SetFloat(number)
	default:
		number, _ := semoStrconv.ParseInt(token, 10, 64)
		value.Set(semoReflect.ValueOf(number).Convert(value.Type()))
	}
}

func semoWrite(out *semoBufio.Writer, value semoReflect.Value) {
	switch value.Kind() {
	case semoReflect.String:
		semoFmt.Fprintf(out, "x%x ", value.String())
	case semoReflect.Slice, semoReflect.Array:
		semoFmt.Fprintf(out, "[%d ", value.Len())
		for index := 0; index < value.Len(); index++ {
			semoWrite(out, value.Index(index))
		}
	default:
		semoFmt.Fprintf(out, "%v ", value)
	}
}

func main() {
	text, _ := semoIoutil.ReadFile("semo_arguments")
	semoTokens = semoStrings.Fields(string(text))[1:]
	function := semoReflect.ValueOf(SEMO_FUNCTION)
	var values []semoReflect.Value
	for index := 0; index < function.Type().NumIn(); index++ {
		values = append(values, semoReflect.New(function.Type().In(index)).Elem())
		semoRead(values[index])
	}
	out := semoBufio.NewWriter(semoOs.NewFile(3, "answer"))
	semoWrite(out, function.Call(values)[0])
	out.Flush()
}
