// Calls the function in the class that argv names, however it is nested or hidden. See values.hpp for the values.
package semo

import java.io.File
import java.io.FileOutputStream
import java.lang.reflect.Array as Arrays
import java.lang.reflect.GenericArrayType
import java.lang.reflect.InvocationTargetException
import java.lang.reflect.Method
import java.lang.reflect.Modifier
import java.lang.reflect.ParameterizedType
import java.lang.reflect.Type
import java.lang.reflect.WildcardType
import java.util.StringTokenizer

private fun classOf(type: Type): Class<*> = when (type) {
    is ParameterizedType -> classOf(type.rawType)
    is GenericArrayType -> Arrays.newInstance(classOf(type.genericComponentType), 0).javaClass
    else -> type as Class<*>
}

private fun wordIn(token: String): String {
    require(token[0] == 'x')
    val bytes = ByteArray(token.length / 2) { Integer.parseInt(token.substring(2 * it + 1, 2 * it + 3), 16).toByte() }
    return String(bytes, Charsets.UTF_8)
}

// An IllegalArgumentException means that the next value is not of this type.
private fun read(tokens: StringTokenizer, generic: Type): Any {
    if (generic is WildcardType) return read(tokens, generic.upperBounds[0])
    val type = classOf(generic)
    val token = tokens.nextToken()
    when (type.name) {
        "int", "java.lang.Integer" -> return token.toLong().toInt()
        "long", "java.lang.Long" -> return token.toLong()
        "double", "java.lang.Double" -> return token.toDouble()
        "float", "java.lang.Float" -> return token.toFloat()
        "boolean", "java.lang.Boolean" -> return token == "true"
        "char", "java.lang.Character" -> return wordIn(token)[0]
        "java.lang.String" -> return wordIn(token)
    }
    require(token[0] == '[' && (type.isArray || generic is ParameterizedType))
    val count = token.substring(1).toInt()
    if (generic is ParameterizedType) return MutableList(count) { read(tokens, generic.actualTypeArguments[0]) }
    val item: Type = if (generic is GenericArrayType) generic.genericComponentType else type.componentType
    val array = Arrays.newInstance(type.componentType, count)
    for (index in 0 until count) Arrays.set(array, index, read(tokens, item))
    return array
}

private fun argumentsFor(method: Method): Array<Any>? {
    val tokens = StringTokenizer(File("semo_arguments").readText())
    val types = method.genericParameterTypes
    if (tokens.nextToken() != "[${types.size}") return null
    return try {
        Array(types.size) { read(tokens, types[it]) }
    } catch (misfit: IllegalArgumentException) {
        null
    }
}

private fun write(value: Any?, out: StringBuilder) {
    if (value is Number || value is Boolean) {
        out.append(value).append(' ')
    } else if (value is Collection<*>) {
        out.append('[').append(value.size).append(' ')
        for (item in value) write(item, out)
    } else if (value != null && value.javaClass.isArray) {
        write(List(Arrays.getLength(value)) { Arrays.get(value, it) }, out)
    } else {
        out.append(if (value is CharSequence || value is Char) 'x' else '?')
        for (code in value.toString().toByteArray()) out.append(Integer.toHexString(code.toInt() and 255 or 256), 1, 3)
        out.append(' ')
    }
}

private fun instanceOf(type: Class<*>): Any {
    val outer: Class<*>? = if (Modifier.isStatic(type.modifiers)) null else type.enclosingClass
    val maker = if (outer == null) type.getDeclaredConstructor() else type.getDeclaredConstructor(outer)
    maker.isAccessible = true
    return if (outer == null) maker.newInstance() else maker.newInstance(instanceOf(outer))
}

fun main(words: Array<String>) {
    val owner = Class.forName(words[0])
    for (method in owner.declaredMethods.filter { it.name == "SEMO_FUNCTION" }.sortedBy { !Modifier.isPublic(it.modifiers) }) {
        val values = argumentsFor(method) ?: continue
        method.isAccessible = true
        val out = StringBuilder()
        try {
            write(method.invoke(if (Modifier.isStatic(method.modifiers)) null else instanceOf(owner), *values), out)
        } catch (wrapper: InvocationTargetException) {
            throw wrapper.targetException
        }
        return FileOutputStream("/dev/fd/3").write(out.toString().toByteArray())
    }
    throw NoSuchMethodException("SEMO_FUNCTION: its parameters are not those of the problem")
}
