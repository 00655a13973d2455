# frozen_string_literal: true

# Answers the requests of tools/record with Ruby's functions.

require 'cgi/escape'
require 'erb'
require 'uri'

FUNCTIONS = {
  'encode ruby.ERB.url_encode' => ERB::Util.method(:url_encode),
  'encode ruby.CGI.escape' => CGI.method(:escape),
  'encode ruby.URI.encode_www_form_component' => URI.method(:encode_www_form_component),
  'decode ruby.CGI.unescape' => CGI.method(:unescape),
  'decode ruby.URI.decode_www_form_component' => URI.method(:decode_www_form_component)
}.freeze

puts "Ruby #{RUBY_VERSION}"
$stdin.each_line(chomp: true) do |line|
  id, digits = line.split("\t", -1)
  puts "bytes #{FUNCTIONS.fetch(id).call([digits].pack('H*').force_encoding('UTF-8')).unpack1('H*')}"
rescue ArgumentError => e
  puts "error #{e.class}"
end
