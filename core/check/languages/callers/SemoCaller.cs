// Calls the function, in whichever class it is. See values.hpp for the arguments and the result.
namespace Semo {
using System;
using System.Collections;
using System.Globalization;
using System.IO;
using System.Reflection;
using System.Text;

static class Caller {
  static string[] tokens;
  static int at;

  static int Count() {
    if (tokens[at][0] != '[') throw new FormatException();
    return int.Parse(tokens[at++].Substring(1));
  }

  static string Word() {
    string hex = tokens[at++];
    var bytes = new byte[hex.Length / 2];
    for (int index = 0; index < bytes.Length; index++) bytes[index] = Convert.ToByte(hex.Substring(2 * index + 1, 2), 16);
    return Encoding.UTF8.GetString(bytes);
  }

  // The judge passes a table as T[,].
  static Array ReadTable(Type item) {
    int rows = Count();
    var table = Array.CreateInstance(item, rows, rows == 0 ? 0 : int.Parse(tokens[at].Substring(1)));
    for (int row = 0; row < rows; row++) {
      if (Count() != table.GetLength(1)) throw new FormatException();
      for (int column = 0; column < table.GetLength(1); column++) table.SetValue(Read(item), row, column);
    }
    return table;
  }

  // A FormatException means that the next value is not of this type.
  static object Read(Type type) {
    if (tokens[at][0] == 'x') {
      if (type == typeof(char[])) return Word().ToCharArray();
      if (type != typeof(string) && type != typeof(char)) throw new FormatException();
      return Convert.ChangeType(Word(), type);
    }
    if (type == typeof(int)) return unchecked((int)long.Parse(tokens[at++]));
    if (type.IsPrimitive || type == typeof(decimal)) {
      return Convert.ChangeType(tokens[at++], type, CultureInfo.InvariantCulture);
    }
    if (type.IsArray && type.GetArrayRank() == 2) return ReadTable(type.GetElementType());
    if (!type.IsArray && !type.IsGenericType) throw new FormatException();
    Type item = type.IsArray ? type.GetElementType() : type.GetGenericArguments()[0];
    var array = Array.CreateInstance(item, Count());
    for (int index = 0; index < array.Length; index++) array.SetValue(Read(item), index);
    if (type.IsArray) return array;
    Type list = typeof(System.Collections.Generic.List<>).MakeGenericType(item);
    return Activator.CreateInstance(type.IsInterface ? list : type, new object[] {array});
  }

  static object[] ArgumentsFor(MethodInfo method) {
    at = 0;
    if (method.Name != "SEMO_FUNCTION" || Count() != method.GetParameters().Length) return null;
    try {
      return Array.ConvertAll(method.GetParameters(), parameter => Read(parameter.ParameterType));
    } catch (FormatException) {
      return null;
    }
  }

  static void Write(object value, StringBuilder text) {
    var table = value as Array;
    if (table != null && table.Rank == 2) {
      text.Append("[" + table.GetLength(0) + " ");
      for (int row = 0; row < table.GetLength(0); row++) {
        text.Append("[" + table.GetLength(1) + " ");
        for (int column = 0; column < table.GetLength(1); column++) Write(table.GetValue(row, column), text);
      }
    } else if (value is string || value is char) {
      text.Append("x" + BitConverter.ToString(Encoding.UTF8.GetBytes(value.ToString())).Replace("-", "") + " ");
    } else if (value is IEnumerable) {
      var items = new ArrayList();
      foreach (object item in (IEnumerable)value) items.Add(item);
      text.Append("[" + items.Count + " ");
      foreach (object item in items) Write(item, text);
    } else if (value is bool) {
      text.Append((bool)value ? "true " : "false ");
    } else {
      text.AppendFormat(CultureInfo.InvariantCulture, value is double ? "{0:G17} " : "{0} ", value ?? "null");
    }
  }

  static int Main() {
    tokens = File.ReadAllText("semo_arguments").Split(' ');
    const BindingFlags any = BindingFlags.Instance | BindingFlags.Static | BindingFlags.DeclaredOnly;
    foreach (BindingFlags access in new[] {BindingFlags.Public, BindingFlags.NonPublic}) {
      foreach (Type owner in typeof(Caller).Assembly.GetTypes()) {
        foreach (MethodInfo method in owner.Name == "SEMO_OWNER" ? owner.GetMethods(any | access) : new MethodInfo[0]) {
          object[] values = ArgumentsFor(method);
          if (values != null) return Call(method, values);
        }
      }
    }
    Console.Error.WriteLine("SEMO_FUNCTION: its parameters are not those of the problem");
    return 1;
  }

  static int Call(MethodInfo method, object[] values) {
    var text = new StringBuilder();
    try {
      Write(method.Invoke(method.IsStatic ? null : Activator.CreateInstance(method.DeclaringType, true), values), text);
    } catch (TargetInvocationException wrapper) {
      Console.Error.WriteLine("Unhandled Exception:\n" + wrapper.InnerException);
      return 1;
    }
    using (var answer = new StreamWriter(new FileStream("/dev/fd/3", FileMode.Open, FileAccess.Write))) answer.Write(text);
    return 0;
  }
}
}
