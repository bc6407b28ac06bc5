// include? {method}/{input}/source
