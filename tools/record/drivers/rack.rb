# frozen_string_literal: true

# Answers the requests of tools/record with the Rack on the load path.

require 'json'
require 'rack'

def tree(value)
  case value
  when String then value.unpack1('H*')
  when Array then value.map { |item| tree(item) }
  when Hash then value.to_h { |key, item| [tree(key), tree(item)] }
  end
end

puts "Rack #{Rack.release}"
$stdin.each_line(chomp: true) do |line|
  query = [line.split("\t", -1).last].pack('H*').force_encoding('UTF-8')
  puts "tree #{JSON.generate(tree(Rack::Utils.parse_nested_query(query)))}"
rescue ArgumentError, TypeError, RangeError => e
  puts "error #{e.class.name.split('::').last}"
end
