id: browser-tests
title: Every kind
