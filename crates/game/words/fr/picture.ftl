### The French translation, model-written and awaiting a native speaker.
### To correct it, see docs/translating.md.

picture-draw = Dessiner une grille
picture-title = Vérifiez la grille
picture-reading = Lecture de l’image…
picture-read =
    Grille lue : { $width }×{ $height } en { $colours ->
        [one] { $colours } couleur
       *[other] { $colours } couleurs
    }.
picture-shape-doubtful = Vérifiez la taille et le nombre de couleurs.
picture-doubts =
    { $count ->
        [one] Vérifiez la case marquée « ? ».
       *[other] Vérifiez les { $count } cases marquées « ? ».
    }

picture-edit = Modifier la grille
picture-clear = Effacer
picture-touch = Choisissez une couleur, puis les cases à peindre.
picture-keys = Clavier : les flèches déplacent, une couleur peint, S fixe le départ, N va au « ? » suivant.
picture-start = Départ
picture-moves-left = Coups permis

picture-board = La grille à modifier
picture-colour = Couleur { $symbol }
picture-cell = Ligne { $row }, colonne { $column } : couleur { $symbol }
picture-doubt = douteuse

picture-no-board = Aucune grille dans cette image. Si vous en voyez une, indiquez sa largeur et sa hauteur.
picture-no-such-board = L’image ne montre aucune grille de cette taille avec ce nombre de couleurs.
picture-one-colour = Il faut au moins deux couleurs.
picture-damaged = Ce fichier n’est pas une image, ou il est endommagé.
picture-format = Ce navigateur ne peut pas ouvrir cette image { $format }. Enregistrez-la en PNG ou en JPEG.
picture-file-too-long = Ce fichier est trop gros pour une capture.
picture-too-large =
    Cette image dépasse la limite de { $megapixels ->
        [one] { $megapixels } mégapixel
       *[other] { $megapixels } mégapixels
    }.
