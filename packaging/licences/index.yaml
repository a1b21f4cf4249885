# Other people's work in the bundle. A build fails if it holds a package or a library that is not listed here.
#   text       a file in this folder
#   package    an installed distribution whose own licence file is copied
#   modules    the top-level Python modules that it covers
#   libraries  how the names of its shared libraries begin, in lower case and without "lib"
#   source     where its source is published, which the LGPL and the MPL ask us to say
#   version_of what tells its version: an installed distribution, or a symbol of its shared library
- name: Python
  terms: PSF-2.0
  text: python.txt  # copied from the Python that builds the bundle
  libraries: [python]
- name: PyInstaller's bootloader
  terms: GPL-2.0-or-later, with an exception for the programs that it bundles
  package: pyinstaller
  modules: [_pyi_rth_utils]
- name: pygame-ce
  terms: LGPL-2.1-or-later
  text: lgpl-2.1.txt
  modules: [pygame]
  source: https://github.com/pygame-community/pygame-ce
  version_of: pygame-ce
- {name: sse2neon (in pygame-ce), terms: MIT, text: sse2neon.txt}
- {name: PyYAML, terms: MIT, package: pyyaml, modules: [yaml]}
- {name: LibYAML (in PyYAML), terms: MIT, text: libyaml.txt}
- {name: msgspec, terms: BSD-3-Clause, package: msgspec, modules: [msgspec]}
- {name: platformdirs, terms: MIT, package: platformdirs, modules: [platformdirs]}
- name: tqdm
  terms: MPL-2.0 and MIT
  package: tqdm
  modules: [tqdm]
  source: https://github.com/tqdm/tqdm
  version_of: tqdm
- {name: PT Sans, terms: "OFL-1.1, copyright 2010 ParaType Ltd.", package: fontpkg-pt-sans}
- {name: Roboto Slab, terms: "Apache-2.0, copyright 2013 Google", package: xstatic-roboto-fontface}
- {name: SDL, terms: Zlib, text: sdl2.txt, libraries: [sdl2-, sdl2.]}
- {name: SDL_image, terms: Zlib, text: sdl2-image.txt, libraries: [sdl2_image]}
- {name: NanoSVG (in SDL_image), terms: "Zlib, copyright 2013-2014 Mikko Mononen"}
- {name: SDL_mixer, terms: Zlib, text: sdl2-mixer.txt, libraries: [sdl2_mixer]}
- {name: SDL_ttf, terms: Zlib, text: sdl2-ttf.txt, libraries: [sdl2_ttf]}
- {name: Brotli, terms: MIT, text: brotli.txt, libraries: [brotli]}
- {name: Expat, terms: MIT, text: expat.txt, libraries: [expat]}
- {name: FLAC, terms: BSD-3-Clause, text: flac.txt, libraries: [flac]}
- name: FluidSynth
  terms: LGPL-2.1-or-later
  text: lgpl-2.1.txt
  libraries: [fluidsynth]
  source: https://github.com/FluidSynth/fluidsynth
  version_of: fluid_version_str()
- name: FreeType
  terms: FTL. Portions of this software are copyright The FreeType Project. All rights reserved
  text: freetype.txt
  libraries: [freetype]
- {name: HarfBuzz, terms: MIT, text: harfbuzz.txt, libraries: [harfbuzz]}
- {name: libffi, terms: MIT, text: libffi.txt, libraries: [ffi]}
- name: libjpeg
  terms: IJG. This software is based in part on the work of the Independent JPEG Group
  text: jpeg.txt
  libraries: [jpeg]
- {name: liblzma, terms: "public domain, or 0BSD from version 5.6", libraries: [lzma]}
- {name: libpng, terms: Libpng, text: png.txt, libraries: [png]}
- name: libsndfile
  terms: LGPL-2.1-or-later (see lgpl-2.1.txt)
  text: sndfile.txt
  libraries: [sndfile]
  source: https://github.com/libsndfile/libsndfile
  version_of: sf_version_string()
- {name: libtiff, terms: libtiff, text: tiff.txt, libraries: [tiff]}
- {name: libwebp, terms: BSD-3-Clause, text: webp.txt, libraries: [webp, sharpyuv]}
- name: libxmp
  terms: LGPL-2.1-or-later (see lgpl-2.1.txt) and others
  text: xmp.txt
  libraries: [xmp]
  source: https://github.com/libxmp/libxmp
  version_of: xmp_version
- name: mpg123
  terms: LGPL-2.1, copyright Michael Hipp and others
  text: lgpl-2.1.txt
  libraries: [mpg123]
  source: https://mpg123.org/
  version_of: mpg123_distversion()
- {name: Ogg and Vorbis, terms: BSD-3-Clause, text: ogg-vorbis.txt, libraries: [ogg, vorbis]}
- {name: Opus, terms: BSD-3-Clause, text: opus.txt, libraries: [opus-, opus.]}
- {name: opusfile, terms: BSD-3-Clause, text: opusfile.txt, libraries: [opusfile]}
- {name: WavPack, terms: BSD-3-Clause, text: wavpack.txt, libraries: [wavpack]}
- {name: zlib, terms: Zlib, text: zlib.txt, libraries: [z., zlib]}
- name: Microsoft's C runtime (Windows only)
  terms: redistributable, as python.txt describes
  libraries: [vcruntime, msvcp, ucrtbase, api-ms-win]
