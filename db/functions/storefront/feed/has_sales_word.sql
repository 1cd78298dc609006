create function storefront.has_sales_word(words text)
returns boolean
language sql immutable
return lower(words) ~ '\m(скид(к|ок)|акци[яиюео]|подар(ок|к)|новин(к|ок)|зака[зж]|хит(ы|а|ом|ов)?\M)';

comment on function storefront.has_sales_word is 'Whether text has one of the words that 2GIS refuses.';
