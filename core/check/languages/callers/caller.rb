# Loads the file that argv names and calls its function. See values.hpp for the arguments and the result.
module Semo
  class << self
    attr_accessor :function

    def read(tokens)
      token = tokens.shift
      case token[0]
      when "[" then Array.new(token[1..].to_i) { read(tokens) }
      when "x" then [token[1..]].pack("H*").force_encoding("UTF-8")
      when "t", "f" then token == "true"
      else token.include?(".") ? token.to_f : token.to_i
      end
    end

    def written(value)
      case value
      when Array then ["[#{value.size}", *value.map { |item| written(item) }].join(" ")
      when String, Symbol then "x#{value.to_s.unpack1('H*')}"
      when Integer, Float, true, false then value.to_s
      else "?#{value.inspect.unpack1('H*')}"
      end
    end

    def find(main)
      owners = [-> { main }, -> { Solution.new }]
      owner = owners.take(defined?(Solution) ? 2 : 1).lazy.map(&:call).find { |it| it.respond_to?(:SEMO_FUNCTION, true) }
      owner&.method(:SEMO_FUNCTION)
    end
  end
end

# The file's own calls come here, and do nothing while it loads.
def semoCall(*values)
  Semo.function ? Semo.function.call(*values) : 0
end

path = ARGV.pop
arguments = Semo.read(File.read("semo_arguments").split)
begin
  load path
rescue StandardError, SystemExit => e
  # The file's own tests may well fail, since their calls were skipped; and a tester may end by exiting.
  raise unless (e.is_a?(SystemExit) || File.read(path).include?("semoCall")) && Semo.find(self)
end
Semo.function = Semo.find(self) or abort "SEMO_FUNCTION is not defined at the top level"
begin
  result = Semo.function.call(*arguments)
rescue StandardError, SystemStackError => e
  e.set_backtrace(e.backtrace.reject { |frame| frame.start_with?(__FILE__) })
  raise
end
File.write("/dev/fd/3", Semo.written(result))
