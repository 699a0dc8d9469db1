project('shapes', 'c', default_options: ['c_std=c17', 'warning_level=3', 'werror=true'])
cc = meson.get_compiler('c')

config = configuration_data()
foreach name : ['strdup', 'no_such_function']
  config.set10('HAVE_' + name.to_upper(), cc.has_function(name))
endforeach
foreach name : ['unistd.h', 'no_such_header.h']
  config.set10('HAVE_' + name.underscorify().to_upper(), cc.has_header(name))
endforeach
config.set('SIZEOF_LONG', cc.sizeof('long'))
configure_file(output: 'config.h', configuration: config)
assert(not cc.has_argument('-fno-such-flag') and not cc.has_link_argument('-Wl,--no-such-flag'))

diagonal = static_library('diagonal', 'diagonal.c', dependencies: cc.find_library('m'))
perimeter = shared_library('perimeter', 'perimeter.c',
  version: '1.0.0', gnu_symbol_visibility: 'hidden', install: true)
executable('shapes', 'main.c', link_with: [diagonal, perimeter],
  dependencies: dependency('threads'), install: true, install_rpath: '$ORIGIN/../lib')
